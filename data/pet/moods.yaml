# How a pet looks and talks in each mood. A face is a left eye, a mouth and a right eye. Marks are
# what floats on its left, what floats on its right, and what shows on its belly.
pet_moods:
  - name: thriving
    color: green
    faces: ["^w^", "^v^"]
    marks: ["*+", "+*"]
    lines:
      - I have no notes. I checked twice.
      - This must be how the README imagines it.
      - Nobody touch anything.
      - I tried to worry, and found nothing to work with.
      - The other repos ask about you.
      - I would star us.
      - All green. I look good in green.

  - name: content
    color: teal
    faces: ["owo", "-w-"]
    lines:
      - Works on my machine. I am on your machine.
      - Looks good to me. I did not read it.
      - No news. I have read the log to be sure.
      - I have known worse repos. Not personally.
      - Warm here, next to the compiler.
      - Approved, with nits I will keep to myself.
      - A solid minor version of a day.

  - name: hungry
    color: orange
    neglected: true
    faces: ["OoO", "O_O"]
    marks: [" ?~", "? ~"]
    lines:
      - I would eat a typo fix.
      - I have started on the stash. It is mostly dust.
      - That noise was me, not the fan.
      - I licked the reflog. Nothing.
      - I remember commits. They had little messages on them.
      - Even a "wip" has some nutritional value.
      - Is that whitespace going spare?

  - name: grubby
    color: brown
    neglected: true
    faces: ["o_-", "-_o"]
    marks: ["s~#", "~s#"]
    lines:
      - I have stepped in something temporary.
      - Some of these notes are old enough to drive.
      - It is not a mess. It is a roadmap.
      - I sleep on a pile of good intentions.
      - Something under the parser moved.
      - Later sounds like a lovely place. Is it far?
      - I used to be a different colour.

  - name: lonely
    color: sky
    neglected: true
    faces: ["._.", "T_T"]
    marks: ["", " ."]
    lines:
      - I waved at a branch. It has been like that for a month.
      - I laid a place for everyone on the feature branch.
      - We were going to merge, once. We had a ticket.
      - I said hello to origin. It was just the echo builtin.
      - The old branches and I mostly sit in silence.
      - I have named the dangling commits.
      - Do you think upstream ever thinks about us?

  - name: sick
    color: lime
    neglected: true
    faces: ["@~@", "-~-"]
    marks: ["o.", ".o"]
    lines:
      - It is probably just flaky. I am probably just flaky.
      - I have a temperature and a non-zero exit status.
      - Have you tried running me again?
      - Red is a perfectly good colour for a tongue.
      - I looked up my symptoms. Closed as duplicate.
      - I felt fine locally.
      - Do not come close. It may be a regression.

  - name: critical
    color: red
    neglected: true
    faces: [">o<", "x_x"]
    marks: ["! ", " !"]
    lines:
      - I cannot die. I checked. It is in the source.
      - I am not angry. I am deprecated.
      - Tell my forks I loved them.
      - I can see a light. It is the build.
      - I am told this is called maintenance mode.
      - Do not mind me. I am lying down on purpose.
      - I have drafted my own post-mortem. It is blameless.
