/// The series that a report's queries gave. Their names need not differ, so its tiles name each by a handle.
struct Replies: Sendable {
    /// The template as a dashboard.
    var dashboard: Template
    var contents: Log.Contents
    /// One for each series of ``contents``.
    private(set) var members: [SeriesBinding.Member] = []
    /// The names that stand for the queries which gave no series, by their handles.
    private(set) var missing: [String: Node] = [:]
    /// What the line under the title says after the period.
    var remarks: [String] = []
    /// The value that this report is for, among those of a split.
    var group: String?

    var count: Int { members.count + missing.count }

    /// It begins with a character for private use, so that it is no name that a document would give.
    private var nextHandle: String { "\u{F8FF}\(count)" }

    /// Adds a series, or with nil the lack of one, and returns its handle.
    mutating func add(
        _ series: Series?, named name: String, panel: Int, hasHistory: Bool, in log: ReplyLog, at place: Place
    )
        -> Node
    {
        let handle = nextHandle
        if let series {
            let named = log.add(series, named: name, to: &contents)
            members.append(
                SeriesBinding.Member(series: named, group: group, handle: handle, panel: panel, hasHistory: hasHistory))
        } else {
            missing[handle] = Node(.text(name), at: place)
        }
        return Node(.text(handle), at: place)
    }
}

extension SeriesBinding {
    /// The series that `handle` names, or what stands for the lack of one. Nil if it is no handle.
    func reply(_ handle: String) -> (member: Member?, missing: MissingSeries?)? {
        if let index = indicesByHandle[handle] { return (members[index], nil) }
        return replies?.missing[handle].map { (nil, MissingSeries(fields: fields(group: replies?.group), name: $0)) }
    }

    /// The source of the one instrument that the queries fill, if they fill no more.
    var onlyReply: (any SlotSource)? {
        guard let replies, replies.count == 1, let handle = replies.members.first?.handle ?? replies.missing.keys.first,
            let (member, missing) = reply(handle)
        else { return nil }
        return member.map { SeriesSlots(binding: self, member: $0) } ?? missing
    }
}
