# Whose code a file is, by its path. Letter case does not matter, and words are separated by spaces.
# A repo's own .gitattributes overrule all of this.
#
# folders      A folder's whole name, at any depth
# top_folders  The same, only at the top
# names        A file's whole name
# starts       The first word of a file's or a folder's name: test_io.py, TestUtils/
# endings      How a file's name ends, from a dot, dash or underscore: .min.js
# last_words   The last word of a name, less any extension: App.Tests/, io_test.go

# Other people's. So is every hidden folder.
vendored:
  folders: >-
    vendor vendors vendored _vendor node_modules bower_components jspm_packages web_modules
    third_party third-party thirdparty 3rdparty 3rd_party 3rd-party deps _deps godeps pods carthage
    site-packages dist-packages venv virtualenv subprojects dist build flow-typed googletest
  top_folders: external externals extern
  names: >-
    sqlite3.c sqlite3.h catch.hpp doctest.h json.hpp jquery.js bootstrap.js bootstrap.bundle.js
    modernizr.js config.guess config.sub depcomp install-sh ltmain.sh get-pip.py
    dotnet-install.sh dotnet-install.ps1
  endings: .min.js -min.js .min.mjs .min.css .bundle.js .chunk.js .umd.js

generated:
  folders: generated __generated__ generated-sources autogen gen-src __snapshots__ _build
  names: package-lock.json pnpm-lock.yaml go.sum
  endings: >-
    .pb.go .pb.gw.go .pb.cc .pb.h .pb.swift _pb2.py _pb2.pyi _pb2_grpc.py _pb.js _pb.rb .designer.cs
    .designer.vb .g.cs .g.dart .freezed.dart .tab.c .yy.c .lock .snap .map
  last_words: generated

# The project's, but not its heart.
supporting:
  folders: >-
    test tests testing testsuite testdata __tests__ __mocks__ mocks t spec specs e2e cypress fixture
    fixtures __fixtures__ example examples sample samples demo demos playground bench benches
    benchmark benchmarks benchsuite fuzz fuzzing doc docs documentation docs_src migrations
    androidtest testfixtures buildsrc gradle cmake
  top_folders: >-
    script scripts ci www website site man contrib compat packaging debian support hack tasks rakelib
    build-aux perf
  names: >-
    setup.py conftest.py noxfile.py manage.py versioneer.py build.rs build.zig build.ps1 build.sh
    gruntfile.js gulpfile.js package.swift mix.exs configure autogen.sh mvnw mvnw.cmd gradlew
    gradlew.bat
  starts: test tests bench
  endings: >-
    .config.js .config.cjs .config.mjs .config.ts .config.mts .conf.js .d.ts .gradle .gradle.kts
    .cmake .mk .rake .sbt .bzl
  last_words: >-
    test tests testutil testutils spec unittest testcase bench benchmark benchmarks fixture fixtures example examples
    mock mocks stories fuzzer

# Below these, folders are the names of packages: org/example/samples/build says nothing.
package_roots: com org java kotlin scala

# What stands in for markers in a repo that has none. These keep their letter case.
debt:
  silenced: [NOLINT, "diagnostic ignored", "warning(disable", "warning disable", eslint-disable,
             "@ts-ignore", "@ts-expect-error", "@ts-nocheck", biome-ignore, "# noqa", "type: ignore",
             "pylint: disable", "pyright: ignore", nolint, "#[allow(", "#![allow(", "@Suppress",
             SuppressMessage, "ReSharper disable", "rubocop:disable", "shellcheck disable",
             "swiftlint:disable", "phpstan-ignore"]
  skipped: [mark.skip, mark.xfail, unittest.skip, it.skip(, test.skip(, describe.skip(, xdescribe(,
            t.Skip(, t.Skipf(, "#[ignore", "@Disabled", "@Ignore", "[Ignore", "(Skip =", GTEST_SKIP,
            markTestSkipped]
