# Runs the program with no shell between, so that names stay text, and gives each line of its JSON as it comes.
# With -OnConsole the program has the keyboard and the screen, and $true is given if it ended well.
# With -Quiet its warnings are dropped.
# With -BuiltInWords it is not told of any ODDSBOX_WORD_LIST.
function Invoke-Oddsbox([System.Management.Automation.PSCmdlet] $Caller, [string[]] $Argument, [switch] $OnConsole, [switch] $Quiet, [switch] $BuiltInWords) {
    $program = Get-Command oddsbox -CommandType Application -TotalCount 1 -ErrorAction Ignore
    if (-not $program) {
        Write-Failure $Caller 'The oddsbox program is not on PATH. Add the folder of its archive to PATH, or install it with: cargo install --locked --path .' NotInstalled
    }
    $start = [System.Diagnostics.ProcessStartInfo]::new($program.Source)
    # Set-Location does not move the process, and ODDSBOX_HOME and ODDSBOX_WORD_LIST may be relative.
    $start.WorkingDirectory = $Caller.SessionState.Path.CurrentFileSystemLocation.ProviderPath
    $start.RedirectStandardError = $true
    $start.StandardErrorEncoding = [System.Text.Encoding]::UTF8
    if ($BuiltInWords) { $null = $start.Environment.Remove('ODDSBOX_WORD_LIST') }
    if (-not $OnConsole) {
        $start.ArgumentList.Add('--json')
        $start.RedirectStandardOutput = $true
        $start.StandardOutputEncoding = [System.Text.Encoding]::UTF8
    }
    foreach ($word in $Argument) { $start.ArgumentList.Add($word) }

    $Caller.WriteVerbose("oddsbox $($start.ArgumentList)")
    $process = [System.Diagnostics.Process]::Start($start)
    try {
        $complaints = $process.StandardError.ReadToEndAsync()
        while (-not $OnConsole -and $null -ne ($line = $process.StandardOutput.ReadLine())) {
            [Oddsbox.Json]::Parse($line)
        }
        $process.WaitForExit()
        # 130 is a game that was left with Ctrl-C.
        if ($process.ExitCode -notin 0, 130) {
            $category = if ($process.ExitCode -eq 2) { 'InvalidArgument' } else { 'InvalidOperation' }
            $message = ($complaints.Result -replace '(?m)^(error: |Usage: .*|For more information.*)').Trim()
            Write-Failure $Caller (ConvertTo-ParameterWording $Caller $message) $category "$Argument"
            return
        }
        foreach ($complaint in $complaints.Result -split '\r?\n' -ne '' | Where-Object { -not $Quiet }) {
            $Caller.WriteWarning((ConvertTo-ParameterWording $Caller ($complaint -replace '^warning: ')))
        }
        if ($OnConsole) { $true }
    }
    finally {
        # The pipeline was stopped early, as by Select-Object -First. A game on the console restores the screen and ends itself.
        if (-not $OnConsole -and -not $process.HasExited) { $process.Kill() }
        $process.Dispose()
    }
}
