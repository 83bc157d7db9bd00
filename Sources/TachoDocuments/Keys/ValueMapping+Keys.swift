extension ValueMapping: KeyedValue {
    static let blank: ValueMapping = ValueMapping()
    static let keys: KeyTable<ValueMapping> = KeyTable([
        Key("value", "The one value that it is for") { (mapping: inout ValueMapping, value: Double) in
            (mapping.from, mapping.to) = (value, value)
        },
        Key("from", \.from, "The lowest value that it is for, which is included"),
        Key("to", \.to, "The highest value that it is for, which is included"),
        Key("text", \.text, "What stands in place of the number"),
        Key("color", \.color, "The colour of the value, which raises no alarm"),
    ])
}
