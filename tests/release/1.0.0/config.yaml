theme: high-contrast
quality: low
mouse: false
keys:
  wait: [X, <F2>]
  none: "."
