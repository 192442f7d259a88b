//! The `emberdeep` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(windows)]
    return console::run(emberdeep::cli::main);
    #[cfg(not(windows))]
    emberdeep::cli::main()
}

/// `scripts/release` links the Windows download as a program with no console of its own, so it
/// has to find a place for what it prints. A plain build has a console, and nothing changes for it.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has none of these calls")]
mod console {
    use std::io::{Read, Seek};
    use std::os::windows::io::AsRawHandle;
    use std::process::ExitCode;
    use std::ptr::null_mut;

    use windows_sys::Win32::Foundation::HANDLE;
    use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
    use windows_sys::Win32::System::Console::{
        ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_HANDLE,
        STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
    };
    use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

    /// A message box does not scroll, and the error comes last.
    const MOST_LINES: usize = 20;

    /// Runs `command` on the terminal that started it. With no terminal, a failure opens a box.
    pub fn run(command: fn() -> ExitCode) -> ExitCode {
        join_terminal();
        let log = handle_of(STD_ERROR_HANDLE).is_none().then(tempfile::tempfile);
        let Some(Ok(log)) = log else { return command() };
        // It stays open for as long as any thread may print.
        let log = Box::leak(Box::new(log));
        // SAFETY: the handle is that of a file which is never closed.
        unsafe { SetStdHandle(STD_ERROR_HANDLE, log.as_raw_handle()) };
        let status = std::panic::catch_unwind(command).unwrap_or(ExitCode::FAILURE);
        if status != ExitCode::SUCCESS {
            let mut printed = String::new();
            _ = log.rewind().and_then(|()| log.read_to_string(&mut printed));
            let lines: Vec<_> = printed.lines().collect();
            show_error(&lines[lines.len().saturating_sub(MOST_LINES)..].join("\n"));
        }
        status
    }

    fn join_terminal() {
        let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
        let given = streams.map(|stream| Some((stream, handle_of(stream)?)));
        // SAFETY: it takes no pointer, and fails harmlessly where there is no console to join.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
        // Attaching points the streams at the console, even those that the shell had redirected.
        for (stream, handle) in given.into_iter().flatten() {
            // SAFETY: the process was started with this handle, and nothing has closed it.
            unsafe { SetStdHandle(stream, handle) };
        }
    }

    /// The handle of a standard stream, if that leads anywhere.
    fn handle_of(stream: STD_HANDLE) -> Option<HANDLE> {
        // SAFETY: both calls only look a number up, and take one that stands for nothing.
        unsafe { Some(GetStdHandle(stream)).filter(|&it| GetFileType(it) != FILE_TYPE_UNKNOWN) }
    }

    fn show_error(text: &str) {
        let text: Vec<u16> = text.encode_utf16().chain([0]).collect();
        let title = windows_sys::w!("Emberdeep stopped");
        // SAFETY: both texts end in a NUL, and outlive the call.
        unsafe { MessageBoxW(null_mut(), text.as_ptr(), title, MB_ICONERROR) };
    }
}
