# Give either hook the arguments of "hexfig render" in args. They always run, and on all their
# sources, since a change to an include, a theme, an icon or a font can make any image stale.
- id: hexfig-check
  name: hexfig check
  description: Fail if an image is stale or missing.
  entry: hexfig check
  args: [maps, -o, out/]
  language: golang
  pass_filenames: false
  always_run: true
- id: hexfig-render
  name: hexfig render
  description: Draw the images that are stale or missing.
  entry: hexfig render
  args: [maps, -o, out/]
  language: golang
  pass_filenames: false
  always_run: true
