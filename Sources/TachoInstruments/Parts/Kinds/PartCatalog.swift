/// The kinds of part that documents can name.
package enum PartCatalog {
    /// A kind of part, as documents see it.
    package struct Entry: Sendable {
        package let name: String
        package let summary: String
        package let shortKey: String?
        /// A part of this kind with nothing set.
        package let blank: Part
        /// The kind's own settings, and then those that any part has.
        package let settings: [PartSetting<Part>]

        @_semantics("optimize.sil.specialize.generic.never") @inline(never)
        init<Kind: PartKind>(_: Kind.Type) {
            name = Kind.name
            summary = Kind.summary
            shortKey = Kind.shortKey
            blank = Part(Kind())
            let own = Kind.settings.map { $0.ofPart(owner: { $0.kind as? Kind }, store: { $0.kind = $1 }) }
            let lettering = (Kind.hasLettering ? Lettering.settings : []).map {
                $0.ofPart(owner: \.common.lettering, store: { $0.common.lettering = $1 })
            }
            let common = (Kind.takesDashes ? [Part.Common.dashSetting] : []) + Part.Common.settings
            settings = own + lettering + common.map { $0.ofPart(owner: \.common, store: { $0.common = $1 }) }
        }
    }

    /// In the order in which the schema and messages list them.
    package static let all: [Entry] = [
        Entry(ShapePart.self), Entry(ImagePart.self), Entry(TextPart.self), Entry(RailPart.self),
        Entry(TicksPart.self), Entry(NumbersPart.self), Entry(BandsPart.self), Entry(FillPart.self),
        Entry(SegmentsPart.self), Entry(NeedlePart.self), Entry(MarkerPart.self), Entry(ReadoutPart.self),
        Entry(SparklinePart.self), Entry(HistoryPart.self), Entry(HeadlinePart.self), Entry(GroupPart.self),
    ]
}
