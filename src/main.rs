fn main() -> std::process::ExitCode {
    tactus::run(std::env::args_os())
}
