// Errors and Foundation come with the figures.
@_exported import TachoSupport
