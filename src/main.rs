fn main() -> std::process::ExitCode {
    phiscope::run()
}
