// Figures, errors and Foundation come with the tables.
@_exported import TachoFigures
