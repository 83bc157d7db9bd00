import CISAL

extension SVGWriter {
    func add(_ placed: PlacedGradient, over path: Path, rule: FillRule, in space: SVGSpace) {
        let places = min(space.entering(placed.transform).decimals + 1, 9)
        let identifier = define(placed.radii == nil ? "linearGradient" : "radialGradient") {
            var stops = placed.gradient.stops
            out.add(" gradientUnits=\"userSpaceOnUse\"")
            out.add(attribute: "gradientTransform", placed.transform, decimals: min(space.decimals + 1, 9))
            if let radii = placed.radii {
                addCircles(of: placed, radii: radii, stops: &stops, decimals: places)
            } else {
                out.add(attribute: "x1", placed.start.x, decimals: places)
                out.add(attribute: "y1", placed.start.y, decimals: places)
                out.add(attribute: "x2", placed.end.x, decimals: places)
                out.add(attribute: "y2", placed.end.y, decimals: places)
            }
            out.add(">")
            for stop in stops {
                out.add("<stop")
                out.add(attribute: "offset", stop.location, decimals: 4)
                add(stop.color, as: .stop)
                out.add("/>")
            }
        }
        beginPath(path, rule: rule, in: space)
        add(" fill=\"url(#", identifier: identifier, ")\"/>\n")
    }

    /// SVG 1.1 runs from a point to a circle, so the stops are moved onto the cone that the two circles lie on.
    private func addCircles(
        of placed: PlacedGradient, radii: SIMD2<Double>, stops: inout [Gradient.Stop], decimals: Int
    ) {
        let grows = radii[0] <= radii[1]
        let inner = (center: grows ? placed.start : placed.end, radius: radii.min())
        let outer = (center: grows ? placed.end : placed.start, radius: radii.max())
        if !grows { stops = stops.reversed().map { Gradient.Stop(location: 1 - $0.location, color: $0.color) } }
        var focus = inner.center
        if inner.center.distance(to: outer.center) < outer.radius - inner.radius {
            let share = inner.radius / outer.radius
            focus = outer.center.toward(inner.center, 1 / (1 - share))
            stops = stops.map { Gradient.Stop(location: share + (1 - share) * $0.location, color: $0.color) }
        } else {
            out.add(attribute: "fr", inner.radius, decimals: decimals)
        }
        out.add(attribute: "cx", outer.center.x, decimals: decimals)
        out.add(attribute: "cy", outer.center.y, decimals: decimals)
        out.add(attribute: "r", outer.radius, decimals: decimals)
        guard focus != outer.center else { return }
        out.add(attribute: "fx", focus.x, decimals: decimals)
        out.add(attribute: "fy", focus.y, decimals: decimals)
    }

    /// SVG has no conic gradient, so it is a fan of slices too alike to tell apart, with hard edges that leave no seams.
    func add(_ conic: ConicGradient, covering area: Bounds, in space: SVGSpace) {
        // The slices' far corners are whole numbers on a circle of this radius.
        let radius: CGFloat = 2000
        let scale = conic.radius(covering: area) * 1.1 / radius
        let slices = conic.sectors { sector in
            let degrees = (sector.end - sector.start) * 180 / .pi
            let steps = min(sector.startColor.largestDifference(from: sector.endColor) * 255 / 2, degrees)
            return Int(max(steps, degrees / 45).rounded(.up))
        }
        out.add("<g shape-rendering=\"crispEdges\"")
        out.add(conic.frame.scaledBy(x: scale, y: scale), decimals: min(space.decimals + 1, 9))
        out.add(">\n")
        for slice in slices {
            let corners = [slice.start, slice.end].flatMap { [radius * cos($0), radius * sin($0)] }
            out.add("<path d=\"M0 0 ")
            out.add(corners, decimals: 0)
            out.add("\"")
            add(slice.startColor.mixed(with: slice.endColor, by: 0.5).withoutOrigin, as: .fill)
            out.add("/>")
        }
        out.add("</g>\n")
    }

    func add(_ shadow: Shadow, in space: SVGSpace) throws(TachoError) {
        let margin = Shadow.reach * shadow.deviation + 1 / space.pixelsPerUnit
        let visible = space.viewport.applying(shadow.displacement.inverted()).grown(by: margin)
        let area = shadow.caster.bounds.grown(by: margin).intersection(visible)
        guard !area.isEmpty else { return }
        let filter = defineFilter(
            color: shadow.color, deviation: shadow.deviation, over: area, decimals: space.decimals)
        add("<g filter=\"url(#", identifier: filter, ")\"")
        out.add(shadow.displacement, decimals: space.decimals)
        out.add(">\n")
        var inner = space.entering(shadow.displacement, viewport: visible)
        inner.isOnlyShape = true
        try add(shadow.caster.marks[...], in: inner)
        out.add("</g>\n")
    }

    func add(_ cutout: Cutout, in space: SVGSpace) throws(TachoError) {
        let area = cutout.content.bounds.intersection(space.viewport).grown(by: 2 / space.pixelsPerUnit)
        var hidden = space
        hidden.isOnlyShape = true
        let mask = try define("mask") { () throws(TachoError) in
            out.add(" maskUnits=\"userSpaceOnUse\"")
            add(area, decimals: space.decimals)
            out.add("><rect fill=\"#fff\"")
            add(area, decimals: space.decimals)
            out.add("/>\n")
            try add(cutout.cutter.marks[...], in: hidden)
        }
        add("<g mask=\"url(#", identifier: mask, ")\">\n")
        try add(cutout.content.marks[...], in: space)
        out.add("</g>\n")
    }

    /// An image is embedded as its file's bytes. An SVG held this way runs no script and loads nothing.
    func add(_ image: Image, placement: Transform, alpha: Double, in space: SVGSpace) throws(TachoError) {
        let file = image.file
        let box = Bounds(size: file.storedSize)
        if images[file.identifier] == nil {
            let (data, type) = try file.portable()
            images[file.identifier] = defineImage(data, type: type, in: box)
        }
        guard let identifier = images[file.identifier] else { return }
        let filter = image.tint.map { defineFilter(color: $0, deviation: 0, over: box, decimals: 2) }
        add("<use xlink:href=\"#", identifier: identifier, "\"")
        out.add(placement, decimals: space.decimals)
        if let filter { add(" filter=\"url(#", identifier: filter, ")\"") }
        if alpha < 1 { out.add(attribute: "opacity", alpha, decimals: 3) }
        out.add("/>\n")
    }

    func defineImage(_ data: Data, type: String, in box: Bounds) -> Int {
        let identifier = newIdentifier()
        add("<defs><image id=\"", identifier: identifier, "\"")
        add(box, decimals: 3)
        out.add(text: " preserveAspectRatio=\"none\" xlink:href=\"data:image/\(type);base64,")
        out.add(bytes: data.base64EncodedData())
        out.add("\"/></defs>\n")
        return identifier
    }

    /// A filter that paints an element's shape in `color`, blurred.
    private func defineFilter(color: Color, deviation: CGFloat, over area: Bounds, decimals: Int) -> Int {
        define("filter") {
            out.add(" filterUnits=\"userSpaceOnUse\" color-interpolation-filters=\"sRGB\"")
            add(area, decimals: decimals)
            out.add("><feFlood")
            add(color, as: .flood)
            out.add("/><feComposite in2=\"SourceAlpha\" operator=\"in\"/>")
            guard deviation > 0 else { return }
            out.add("<feGaussianBlur")
            out.add(attribute: "stdDeviation", deviation, decimals: decimals)
            out.add("/>")
        }
    }

    private func add(_ box: Bounds, decimals: Int) {
        out.add(attribute: "x", box.minX, decimals: decimals)
        out.add(attribute: "y", box.minY, decimals: decimals)
        out.add(attribute: "width", box.width, decimals: decimals)
        out.add(attribute: "height", box.height, decimals: decimals)
    }
}

extension ImageFile {
    var checksum: UInt32 {
        data.withUnsafeBytes { crc32_gzip_refl(0, $0.bindMemory(to: UInt8.self).baseAddress, UInt64($0.count)) }
    }
}
