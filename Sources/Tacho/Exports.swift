// One import gives an app every layer: drawing, rendering, the model, instruments and pages.
@_exported import TachoPages
@_exported import TachoRendering
