// Errors and Foundation come with the tables.
@_exported import TachoSupport
