#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| _ = sporecheck::fuzz::reply(text));
