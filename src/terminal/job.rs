//! Whether the program may stop for Ctrl-Z.

use nix::unistd::{getpgid, getpgrp, getppid, getsid};

/// A shell with job control gives each job a process group, within the shell's own session.
/// PowerShell and scripts keep the program in their own group, and `ssh -t` gives it a session.
/// They would all wait for ever on a program that had stopped.
pub(crate) fn is_a_job_of_a_shell() -> bool {
    let parent = getppid();
    getsid(Some(parent)) == getsid(None) && getpgid(Some(parent)) != Ok(getpgrp())
}
