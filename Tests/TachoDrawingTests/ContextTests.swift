import TestSupport
import Testing

private let box = CGRect(x: 20, y: 20, width: 60, height: 60)
private let middle = CGPoint(x: 50, y: 50)

private func wedge(_ start: CGFloat, _ end: CGFloat, clockwise: Bool) throws -> Bitmap {
    try Bitmap {
        $0.move(to: middle)
        $0.addArc(center: middle, radius: 40, startAngle: start, endAngle: end, clockwise: clockwise)
        $0.fillPath()
    }
}

@Suite struct ContextTests {
    @Test func anArcThatIsNotClockwiseIncreasesItsAngle() throws {
        let forward = try wedge(0, .pi / 2, clockwise: false)
        let backward = try wedge(0, .pi / 2, clockwise: true)
        #expect(
            [forward[65, 65], forward[35, 35], backward[65, 65], backward[35, 35]] == [black, white, white, black])
    }

    @Test(arguments: [2 * .pi, -2 * .pi, 1e300] as [CGFloat], [true, false])
    func aFullTurnIsACircleEitherWay(end: CGFloat, clockwise: Bool) throws {
        let disc = try wedge(0, end, clockwise: clockwise)
        #expect([disc[65, 65], disc[35, 35], disc[35, 65], disc[65, 35]].allSatisfy { $0 == black })
    }

    @Test func aTinyNegativeSweepIsEmpty() throws { #expect(try wedge(0, -1e-9, clockwise: false)[35, 35] == white) }

    @Test func aTangentArcRoundsItsCorner() {
        var path = Path()
        path.move(to: .zero)
        path.addArc(tangent1End: CGPoint(x: 100, y: 0), tangent2End: CGPoint(x: 100, y: 100), radius: 30)
        #expect(path.points.dropFirst().allSatisfy { abs($0.distance(to: CGPoint(x: 70, y: 30)) - 30) < 1e-9 })
        #expect(path.points[path.points.count - 1].distance(to: CGPoint(x: 100, y: 30)) < 1e-9)
    }

    @Test func aTransformAndItsInverseCancel() {
        let transform = Transform(translationX: 5, y: -3).rotated(by: 0.7).scaledBy(x: 2, y: -4)
        #expect(middle.applying(transform).applying(transform.inverted()).distance(to: middle) < 1e-12)
        #expect(
            CGPoint(x: 1, y: 0).applying(Transform(rotationAngle: .pi / 2)).distance(to: CGPoint(x: 0, y: 1)) < 1e-12)
    }

    @Test func linesStartOneWide() throws {
        let line = try Bitmap { $0.strokeLineSegments(between: [CGPoint(x: 0, y: 50.5), CGPoint(x: 100, y: 50.5)]) }
        #expect([line[9, 49], line[9, 50], line[9, 51]] == [white, black, white])
    }

    @Test func fillStrokeAndAlphaAreSeparate() throws {
        let shape = try Bitmap {
            $0.setFillColor(Color.red.withAlphaComponent(0.4))
            $0.setStrokeColor(.blue)
            $0.setAlpha(0.5)
            $0.setLineWidth(8)
            $0.addRect(box)
            $0.drawPath(using: .fillStroke)
        }
        #expect(shape[50, 50] == [255, 204, 204])
        #expect(shape[17, 50] == [127, 127, 255])
    }

    @Test func theFillRuleBelongsToACall() throws {
        let rings = try Bitmap {
            $0.addRects([box, box.insetBy(dx: 20, dy: 20)])
            $0.fillPath(using: .evenOdd)
            $0.addRects([box, box.insetBy(dx: 20, dy: 20)])
            $0.clip()
            $0.setFillColor(.red)
            $0.fill(CGRect(x: 50, y: 0, width: 50, height: 100))
        }
        #expect([rings[45, 50], rings[55, 50], rings[25, 50], rings[90, 50]] == [white, [255, 0, 0], black, white])
    }

    @Test(arguments: 0..<4) func shortcutsDiscardThePendingPath(call: Int) throws {
        let corner = CGRect(x: 0, y: 0, width: 5, height: 5)
        let picture = try Bitmap { context in
            context.addRect(box)
            [context.fill(_:), context.fillEllipse(in:), context.strokeEllipse(in:), context.clip(to:)][call](corner)
            #expect(context.isPathEmpty)
            context.fillPath()
        }
        #expect(picture[50, 50] == white && picture[20, 50] == white)
    }

    @Test func pointsTakeTheTransformWhenAddedAndOutliveARestore() throws {
        let picture = try Bitmap { context in
            context.withSavedGState {
                context.translateBy(x: 50, y: 50)
                context.addRect(CGRect(x: 0, y: 0, width: 10, height: 10))
            }
            context.scaleBy(x: 3, y: 3)
            context.fillPath()
        }
        #expect([picture[55, 55], picture[5, 5]] == [black, white])
    }

    @Test func nullRectanglesAreSkippedAndNegativeOnesStandardised() throws {
        let picture = try Bitmap {
            $0.fillEllipse(in: box.insetBy(dx: 80, dy: 80))
            $0.addRects([box, CGRect(x: 60, y: 40, width: -20, height: 20)])
            $0.fillPath()
        }
        #expect([picture[50, 50], picture[5, 5]] == [black, white])
    }

    @Test func whatWouldKillCairoLeavesTheContextAlive() throws {
        let picture = try Picture.record(size: CGSize(width: 100, height: 100)) { context in
            context.withSavedGState {
                context.scaleBy(x: 0, y: 0)
                context.stroke(box)
                context.draw("gone", at: .zero, font: Font(size: 20))
            }
            context.restoreGState()
            context.setLineDash(phase: 0, lengths: [0, 0])
            context.stroke(box, width: 4)
        }
        #expect(try Bitmap(picture)[20, 50] == black)
        #expect(picture.warnings.count == 1)
    }

    @Test(arguments: 0..<6) func badNumbersAreThrownAtTheEnd(call: Int) {
        #expect(throws: TachoError.self) {
            try Bitmap { context in
                switch call {
                case 0: context.rotate(by: .nan)
                case 1: context.addLines(between: [.zero, CGPoint(x: CGFloat.nan, y: 0)])
                case 2: context.addArc(center: middle, radius: 5, startAngle: .nan, endAngle: 1, clockwise: true)
                case 3: context.setLineDash(phase: 0, lengths: [-1, 2])
                case 4: context.setLineWidth(.infinity)
                default: context.fill(CGRect(x: 0, y: 0, width: CGFloat.nan, height: 1))
                }
                context.strokePath()
            }
        }
    }

    @Test func coordinatesPastCairosRangeDoNotWrap() throws {
        let picture = try Bitmap {
            $0.fill(
                Path(polygon: [CGPoint(x: -1e9, y: -1e9), CGPoint(x: 1e9, y: 1e9), CGPoint(x: -1e9, y: 1e9)]),
                with: .black)
            $0.fill(Path(circleAt: CGPoint(x: 90 + 2e7, y: 50), radius: 2e7), with: .red)
        }
        #expect([picture[20, 60], picture[60, 20], picture[95, 50]] == [black, white, [255, 0, 0]])
    }

    @Test func dashesCapsAndJoins() throws {
        let picture = try Bitmap {
            $0.setLineWidth(10)
            $0.setLineJoin(.bevel)
            $0.stroke(box)
            $0.setLineCap(.square)
            $0.setLineDash(phase: 0, lengths: [4, 26])
            $0.strokeLineSegments(between: [CGPoint(x: 10, y: 5), CGPoint(x: 100, y: 5)])
        }
        #expect([picture[16, 16], picture[6, 5], picture[25, 5], picture[42, 5]] == [white, black, white, black])
    }

    @Test func aLayerIsFadedAsOne() throws {
        let picture = try Bitmap {
            $0.setAlpha(0.5)
            $0.beginTransparencyLayer()
            $0.fill(box)
            $0.fill(box.offsetBy(dx: 10, dy: 0))
            $0.endTransparencyLayer()
        }
        #expect(picture[25, 50] == picture[50, 50] && abs(picture[50, 50][0] - 127) <= 1)
    }

    @Test func gradientsEndWhereTheyAreTold() throws {
        let grey = Gradient(colors: [.black, Color(white: 0.8)])
        let linear = try Bitmap {
            $0.drawLinearGradient(
                grey, start: CGPoint(x: 20, y: 0), end: CGPoint(x: 80, y: 0), options: .drawsBeforeStartLocation)
        }
        #expect([linear[5, 50], linear[90, 50]] == [black, white] && abs(linear[50, 9][0] - 104) <= 2)
        let radial = try Bitmap {
            $0.drawRadialGradient(
                grey, startCenter: middle, startRadius: 10, endCenter: middle, endRadius: 30,
                options: .drawsAfterEndLocation)
        }
        #expect([radial[50, 50], radial[2, 2]] == [white, [204, 204, 204]] && abs(radial[70, 50][0] - 107) <= 3)
    }

    @Test func imagesAreDrawnUpright() throws {
        let png = try Picture.record(size: CGSize(width: 10, height: 10)) {
            $0.fill(CGRect(x: 0, y: 0, width: 10, height: 5))
        }.png()
        let image = try Image(pngData: png)
        let picture = try Bitmap { $0.draw(image, in: box) }
        #expect([picture[50, 25], picture[50, 75], picture[50, 15]] == [black, white, white])
        #expect(throws: TachoError.self) { try Image(pngData: png.prefix(60)) }
    }
}
