/// Opens a temporary file that has no name, so that it is gone once it is closed, however the process ends.
package func openUnnamedFile() throws(TachoError) -> Int32 {
    var path = (NSTemporaryDirectory() + "/tacho-XXXXXX").systemPath
    let descriptor = mkstemp(&path)
    guard descriptor >= 0 else { throw .system("make a temporary file in", NSTemporaryDirectory()) }
    unlink(path)
    return descriptor
}
