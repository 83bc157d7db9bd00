// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "ExampleApp",
    platforms: [.macOS(.v14)],
    dependencies: [.package(name: "Tacho", path: "../..")],
    targets: [
        .executableTarget(
            name: "ExampleApp",
            dependencies: [
                .product(name: "Tacho", package: "Tacho"), .product(name: "TachoDocuments", package: "Tacho"),
                .product(name: "TachoUIKit", package: "Tacho"),
            ])
    ]
)
