### The buttons of the lesson and of the browser page's picture.

viewer-first = Start
viewer-back = Back
viewer-next = Next
viewer-last = End
viewer-next-cut = Next cut
viewer-autoplay = Play
viewer-speed = Speed of playing
viewer-zoom-in = Zoom in
viewer-zoom-out = Zoom out
viewer-fit = Fit
viewer-legend = Legend
viewer-story = This step
viewer-link = Link to this step
viewer-copied = Copied.
viewer-copy-this = Copy this:
viewer-keys = Keys: ← → or Space step, Home and End, C next cut, P play, + − 0 zoom (or Ctrl with the wheel), Shift with arrows to pan.
