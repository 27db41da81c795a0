fn main() -> std::process::ExitCode {
    sporecheck::main(std::env::args_os()).into()
}
