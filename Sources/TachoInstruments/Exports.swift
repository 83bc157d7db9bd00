// An instrument is made of the model, and can be rendered.
@_exported import TachoModel
@_exported import TachoRendering
