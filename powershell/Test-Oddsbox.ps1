<#
.SYNOPSIS
Tests the module against the oddsbox that is on PATH.
.EXAMPLE
pwsh -NoProfile -File powershell/Test-Oddsbox.ps1 Invasion
#>
param(
    # The files of the tests folder to run, by name. Wildcards are allowed.
    [string] $Name = '*'
)
$ErrorActionPreference = 'Stop'
[cultureinfo]::CurrentCulture = [cultureinfo]::InvariantCulture
$OutputEncoding = [Console]::OutputEncoding = [System.Text.UTF8Encoding]::new($false)
$PSStyle.OutputRendering = 'PlainText'
$env:ODDSBOX_WORD_LIST = $null

$manifest = Join-Path $PSScriptRoot 'Oddsbox' 'Oddsbox.psd1'
$scratch = New-Item -ItemType Directory (Join-Path ([System.IO.Path]::GetTempPath()) "oddsbox-$(New-Guid)")
$tally = @{ Passed = 0; Failed = 0 }
Import-Module $manifest

# Moves to a new folder, whose `home` is the data folder.
function Enter-EmptyFolder {
    Set-Location (New-Item -ItemType Directory (Join-Path $scratch (New-Guid)))
    $env:ODDSBOX_HOME = Join-Path $PWD 'home'
}

# Compares what a test gives, joined by spaces, with a wildcard pattern.
function Assert-Output([string] $What, [string] $Expected, [scriptblock] $Test) {
    $found = try { (& $Test) -join ' ' } catch { "threw $($_.FullyQualifiedErrorId): $_" }
    if ($found -clike $Expected) {
        $tally.Passed++
    }
    else {
        $tally.Failed++
        Write-Output "FAILED ${What}: wanted '$Expected', got '$found'"
    }
}

# Runs code in another PowerShell, at which the lines are typed, and gives what it showed.
function Invoke-AtConsole([string] $Code, [string[]] $Line) {
    $encoded = [Convert]::ToBase64String([System.Text.Encoding]::Unicode.GetBytes("Import-Module '$($manifest -replace "'", "''")'; $Code"))
    $Line | & (Get-Process -Id $PID).Path -NoProfile -OutputFormat Text -EncodedCommand $encoded
}

Push-Location
try {
    foreach ($file in Get-ChildItem (Join-Path $PSScriptRoot 'tests' "$Name.ps1")) {
        Enter-EmptyFolder
        & $file
    }
}
finally {
    Pop-Location
    Remove-Item $scratch -Recurse
}
Write-Output "powershell: $($tally.Passed) passed, $($tally.Failed) failed"
exit [int] ($tally.Failed -gt 0 -or $tally.Passed -eq 0)
