// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "Tacho",
    platforms: [.macOS(.v14)],
    products: [
        .library(name: "Tacho", targets: ["Tacho"]),
        .library(name: "TachoDocuments", targets: ["TachoDocuments"]),
        .executable(name: "tacho", targets: ["TachoCLI"]),
    ],
    targets: [
        .systemLibrary(name: "CCairo", pkgConfig: "cairo", providers: [.apt(["libcairo2-dev"]), .brew(["cairo"])]),
        .systemLibrary(
            name: "CPango", pkgConfig: "pangocairo", providers: [.apt(["libpango1.0-dev"]), .brew(["pango"])]),
        .systemLibrary(name: "CISAL", pkgConfig: "libisal", providers: [.apt(["libisal-dev"]), .brew(["isa-l"])]),
        .systemLibrary(name: "CZlib", pkgConfig: "zlib", providers: [.apt(["zlib1g-dev"]), .brew(["zlib"])]),
        .systemLibrary(name: "CYAML", pkgConfig: "yaml-0.1", providers: [.apt(["libyaml-dev"]), .brew(["libyaml"])]),

        .target(name: "TachoDrawing", dependencies: ["CCairo", "CPango"]),
        .target(name: "TachoRendering", dependencies: ["TachoDrawing", "CCairo", "CISAL", "CZlib"]),
        .target(name: "Tacho", dependencies: ["TachoDrawing", "TachoRendering"]),
        .target(name: "TachoDocuments", dependencies: ["Tacho", "CYAML"]),
        .executableTarget(name: "TachoCLI", dependencies: ["Tacho", "TachoDocuments"]),

        .target(name: "TestSupport", dependencies: ["Tacho"], path: "Tests/TestSupport"),
        .testTarget(name: "TachoDrawingTests", dependencies: ["TachoDrawing", "TestSupport"]),
        .testTarget(name: "TachoRenderingTests", dependencies: ["TachoRendering", "TestSupport"]),
        .testTarget(name: "TachoTests", dependencies: ["Tacho", "TestSupport"]),
        .testTarget(name: "TachoDocumentsTests", dependencies: ["TachoDocuments", "TestSupport"]),
        .testTarget(name: "TachoCLITests", dependencies: ["TachoCLI", "TestSupport"]),
    ],
    swiftLanguageModes: [.v6]
)
