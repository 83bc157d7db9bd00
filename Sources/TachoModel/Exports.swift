// Colours and fonts come with the model.
@_exported import TachoDrawing
