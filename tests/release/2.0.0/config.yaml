theme: light
quality: low
keys:
  reader: [X, <F3>]
