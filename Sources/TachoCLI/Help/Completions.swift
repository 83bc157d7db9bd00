/// Completion scripts, made from the tables of commands and options.
enum Shell: String, CaseIterable {
    case bash, zsh, fish

    var completionScript: String {
        switch self {
        case .bash: Self.bashScript
        case .zsh: Self.zshScript
        case .fish: Self.fishScript
        }
    }

    /// What a command's positional argument may be, or nil for a file.
    private static func operands(of command: Command) -> [String]? {
        switch command {
        case _ where command.takesFiles: nil
        case .completions: allCases.map(\.rawValue)
        case .help: Command.allCases.map(\.rawValue)
        default: []
        }
    }

    private static func spellings(of option: Option) -> [String] {
        [option.spelling] + (option.short.map { ["-\($0)"] } ?? [])
    }

    private static var bashScript: String {
        func offer(_ words: [String]?) -> String {
            words.map { "words='\($0.joined(separator: " "))'" } ?? "compopt -o default 2>/dev/null"
        }
        let values = Option.every.filter { $0.value != nil }.map {
            "        \(spellings(of: $0).joined(separator: "|"))) \(offer($0.takesFile ? nil : $0.choices())) ;;"
        }
        let commands = Command.allCases.map { command in
            "            1\(command.rawValue)) if [[ $word == -* ]]; then \(offer(command.options.map(\.spelling))); else \(offer(operands(of: command))); fi ;;"
        }
        return """
            _tacho() {
                local word=${COMP_WORDS[COMP_CWORD]} flag=${COMP_WORDS[COMP_CWORD-1]} words= prefix=
                # Bash cuts --style=c into three words, unless = was taken out of COMP_WORDBREAKS.
                if [[ $word == = ]]; then
                    word=
                elif [[ $flag == = ]]; then
                    flag=${COMP_WORDS[COMP_CWORD-2]}
                elif [[ $word == --*=* ]]; then
                    flag=${word%%=*} prefix=${word%%=*}= word=${word#*=}
                fi
                case $flag in
            \(values.joined(separator: "\n"))
                    *) case $((COMP_CWORD > 1))${COMP_WORDS[1]} in
                        0*) \(offer(Command.allCases.map(\.rawValue))) ;;
            \(commands.joined(separator: "\n"))
                    esac ;;
                esac
                read -r -d '' -a COMPREPLY < <(compgen -P "$prefix" -W "$words" -- "$word") || true
            }
            complete -F _tacho tacho
            """
    }

    private static var zshScript: String {
        func plain(_ text: String) -> String { text.filter { !"'[]:".contains($0) } }
        func action(_ words: [String]?) -> String { words.map { "(\($0.joined(separator: " ")))" } ?? "_files" }
        let commands = Command.allCases.map { command in
            let flags = command.options.flatMap { option in
                spellings(of: option).map {
                    "'*\($0)\(option.value != nil && $0.hasPrefix("--") ? "=" : "")[\(plain(option.summary))]\(option.value.map { ":\(plain($0)):\(action(option.takesFile ? nil : option.choices()))" } ?? "")'"
                }
            }
            return
                "        \(command.rawValue)) _arguments \((flags + ["'*:argument:\(action(operands(of: command)))'"]).joined(separator: " \\\n            ")) ;;"
        }
        return """
            #compdef tacho
            _tacho() {
                if (( CURRENT == 2 )); then
                    local -a commands=(\(Command.allCases.map { "'\($0.rawValue):\(plain($0.summary))'" }.joined(separator: " ")))
                    _describe command commands
                    return
                fi
                shift words
                (( CURRENT-- ))
                case $words[1] in
            \(commands.joined(separator: "\n"))
                esac
            }
            if [[ $funcstack[1] == _tacho ]]; then _tacho "$@"; else compdef _tacho tacho; fi
            """
    }

    private static var fishScript: String {
        func quoted(_ text: String) -> String {
            "'" + text.split(separator: "'", omittingEmptySubsequences: false).joined(separator: "\\'") + "'"
        }
        var lines = ["complete -c tacho -f"]
        for command in Command.allCases {
            lines.append(
                "complete -c tacho -n __fish_use_subcommand -a \(command.rawValue) -d \(quoted(command.summary))")
            lines.append(
                "complete -c tacho -n '__fish_seen_subcommand_from \(command.rawValue)' "
                    + (operands(of: command).map { "-a \(quoted($0.joined(separator: " ")))" } ?? "-F"))
        }
        for option in Option.every {
            let owners = Command.allCases.filter { $0.options.contains(option) }.map(\.rawValue).joined(separator: " ")
            let value =
                option.value == nil
                ? "" : option.takesFile ? " -r -F" : " -x -a \(quoted(option.choices().joined(separator: " ")))"
            lines.append(
                "complete -c tacho -n '__fish_seen_subcommand_from \(owners)' -l \(option.name)\(option.short.map { " -s \($0)" } ?? "")\(value) -d \(quoted(option.summary))"
            )
        }
        return lines.joined(separator: "\n")
    }
}
