import TachoDocuments

extension Setting {
    /// The flag that sets it.
    var option: Option? {
        switch self {
        case .data: .data
        case .encoding: Flags.encoding.option
        case .output: Flags.output.option
        case .prometheus: Flags.prometheus.option
        case .variables: Flags.variable.option
        case .headers: Flags.header.option
        case .timeout: Flags.timeout.option
        case .format: Flags.format.option
        case .pixelRatio: Flags.pixelRatio.option
        case .animate: Flags.animate.option
        case .replay: Flags.replay.option
        case .filmstrip: Flags.filmstrip.option
        case .styleSource: Flags.source.option
        default: Option.all.first { $0.target?.key == rawValue }
        }
    }
}

extension Setting.Use {
    /// As it is typed on a command line: `--sheet`, `--decimal point`, `--map value=COLUMN` or `-o FILE`.
    var asFlag: String {
        guard let option = setting.option else { return description }
        guard let value else { return option.spelling }
        if setting == .styleSource { return "tacho styles \(value) \(option.spelling)" }
        let flag = option.short.map { "-\($0)" } ?? option.spelling
        guard let entry else { return "\(flag) \(value)" }
        // A shell would expand a lone star.
        return value == "*" && setting == .groups ? "\(flag) '\(entry)=*'" : "\(flag) \(entry)=\(value)"
    }
}
