// Errors and warnings come with the drawing layer.
@_exported import TachoSupport
