// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "Tacho",
    platforms: [.macOS(.v14)],
    products: [
        .library(name: "Tacho", targets: ["Tacho"]),
        .library(name: "TachoDocuments", targets: ["TachoDocuments"]),
        .library(name: "TachoTables", targets: ["TachoTables"]),
        .library(name: "TachoUIKit", targets: ["TachoUIKit"]),
        .executable(name: "tacho", targets: ["TachoCLI"]),
    ],
    targets: [
        .systemLibrary(name: "CCairo", pkgConfig: "cairo", providers: [.apt(["libcairo2-dev"]), .brew(["cairo"])]),
        .systemLibrary(
            name: "CPango", pkgConfig: "pangocairo", providers: [.apt(["libpango1.0-dev"]), .brew(["pango"])]),
        .systemLibrary(name: "CISAL", pkgConfig: "libisal", providers: [.apt(["libisal-dev"]), .brew(["isa-l"])]),
        .systemLibrary(name: "CZlib", pkgConfig: "zlib", providers: [.apt(["zlib1g-dev"]), .brew(["zlib"])]),
        .systemLibrary(name: "CYAML", pkgConfig: "yaml-0.1", providers: [.apt(["libyaml-dev"]), .brew(["libyaml"])]),
        .systemLibrary(name: "CZip"),
        .systemLibrary(name: "CCurl"),
        .systemLibrary(name: "CExpat", pkgConfig: "expat", providers: [.apt(["libexpat1-dev"]), .brew(["expat"])]),
        .systemLibrary(name: "CIconv"),
        .systemLibrary(name: "CSystem"),
        .target(name: "CVectors", publicHeadersPath: "."),

        .target(name: "TachoSupport"),
        .target(name: "TachoFigures", dependencies: ["TachoSupport", "CVectors"]),
        .target(name: "TachoTables", dependencies: ["TachoFigures", "CZip", "CExpat", "CIconv", "CVectors"]),
        .target(name: "TachoGrafana", dependencies: ["TachoTables"]),
        .target(name: "TachoDrawing", dependencies: ["TachoSupport", "CCairo", "CPango"]),
        .target(
            name: "TachoRendering", dependencies: ["TachoDrawing", "CCairo", "CISAL", "CZlib", "CSystem", "CVectors"]),
        .target(name: "TachoModel", dependencies: ["TachoDrawing", "TachoFigures"]),
        .target(name: "TachoInstruments", dependencies: ["TachoModel"]),
        .target(name: "TachoPages", dependencies: ["TachoInstruments"]),
        .target(name: "Tacho", dependencies: ["TachoPages", "TachoRendering"]),
        .target(name: "TachoUIKit", dependencies: ["Tacho"]),
        .target(name: "TachoDocuments", dependencies: ["Tacho", "TachoTables", "TachoGrafana", "CYAML", "CCurl"]),
        .executableTarget(name: "TachoCLI", dependencies: ["Tacho", "TachoDocuments", "CSystem"]),

        .executableTarget(name: "LiveFrames", dependencies: ["Tacho"], path: "Scripts/support/LiveFrames"),
        .target(name: "TestSupport", dependencies: ["Tacho"], path: "Tests/TestSupport"),
        .testTarget(name: "TachoDrawingTests", dependencies: ["TachoDrawing", "TestSupport"]),
        .testTarget(
            name: "TachoRenderingTests", dependencies: ["TachoRendering", "TachoUIKit", "CZlib", "TestSupport"]),
        .testTarget(name: "TachoTests", dependencies: ["Tacho", "TestSupport"]),
        .testTarget(name: "TachoTablesTests", dependencies: ["TachoTables", "TestSupport"]),
        .testTarget(name: "TachoDocumentsTests", dependencies: ["TachoDocuments", "TestSupport"]),
        .testTarget(name: "TachoCLITests", dependencies: ["TachoCLI", "TestSupport"]),
    ],
    swiftLanguageModes: [.v6]
)
