// A page holds instruments.
@_exported import TachoInstruments
