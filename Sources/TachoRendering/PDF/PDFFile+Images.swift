extension PDFFile {
    /// Stores an image of `size` pixels. A PDF knows PNG's filters, so its rows are neither decoded nor compressed again.
    func add(_ rows: PNGRows, size: CGSize) throws(TachoError) -> Reference {
        let (width, height) = (Int(size.width), Int(size.height))
        var colors = rows.channels == 1 ? "/DeviceGray" : "/DeviceRGB"
        if let palette = rows.palette {
            let digits = palette.map { String(Int($0) + 0x100, radix: 16).dropFirst() }.joined()
            colors = "[/Indexed/DeviceRGB \(palette.count / 3 - 1)<\(digits)>]"
        }
        let depth = "/BitsPerComponent \(rows.bitDepth)"
        let dictionary = """
            <</Type/XObject/Subtype/Image/Width \(width)/Height \(height)/ColorSpace\(colors)\(depth)/Interpolate true\
            /Filter/FlateDecode/DecodeParms<</Predictor 15/Colors \(rows.channels)\(depth)/Columns \(width)>>\
            /Length \(rows.pieces.reduce(0) { $0 + $1.count })>>
            """
        return try add(dictionary: dictionary, pieces: rows.pieces.lazy.map { ArraySlice($0) }, as: reserve())
    }
}
