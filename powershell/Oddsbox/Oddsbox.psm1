# A thin wrapper on `oddsbox --json`. The rules, and the last word on every limit, are the program's.
Set-StrictMode -Version 3.0

Add-Type -LiteralPath (Get-ChildItem -LiteralPath (Join-Path $PSScriptRoot 'Types') -Filter '*.cs').FullName

foreach ($folder in 'Private', 'Public') {
    foreach ($file in Get-ChildItem -LiteralPath (Join-Path $PSScriptRoot $folder) -Filter '*.ps1') {
        . $file.FullName
    }
}

Register-Completion
