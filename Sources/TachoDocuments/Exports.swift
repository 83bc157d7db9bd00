// One import gives an app the instruments and the tables too.
@_exported import Tacho
@_exported import TachoTables
