// Colours, fonts and schedules come with the model.
@_exported import TachoDrawing
@_exported import TachoFigures
