// An instrument is made of the model.
@_exported import TachoModel
