// One import gives an app the instruments, the drawing layer and the renderer.
@_exported import TachoDrawing
@_exported import TachoRendering
