# Reports an error as the public command's own. It ends the command, unless more objects may come down the pipeline.
function Write-Failure {
    param(
        [System.Management.Automation.PSCmdlet] $Caller,
        [string] $Message,
        [System.Management.Automation.ErrorCategory] $Category,
        $Target
    )
    $failure = [System.InvalidOperationException]::new($Message)
    $record = [System.Management.Automation.ErrorRecord]::new($failure, "Oddsbox$Category", $Category, $Target)
    if ($Caller.MyInvocation.ExpectingInput -and $Category -ne 'NotInstalled') {
        $Caller.WriteError($record)
    }
    else {
        $Caller.ThrowTerminatingError($record)
    }
}
