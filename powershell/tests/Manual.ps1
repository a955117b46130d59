# Runs the example in the manual, as it is written there, but for the import that every test has.
$page = Get-Content (Join-Path $PSScriptRoot '..' '..' 'docs' 'powershell.md') -Raw
$import, $play, $advise, $export, $odds = ($page -split '```')[1].Trim() -split '\r?\n' | Select-Object -Skip 1

oddsbox box --players bot:novice,bot:casual --rounds 1 --seed 1 | Out-Null
'card', '/done' | oddsbox quackey --players Ann --letters cadifrhusk | Out-Null

Assert-Output $import 'True' { Test-Path (Join-Path $PSScriptRoot '..' '..' ($import -split ' ')[1] 'Oddsbox.psd1') }
Assert-Output $advise '*+*' { (& ([scriptblock]::Create($advise))).Move }
Assert-Output $export 'cadifrhusk' { & ([scriptblock]::Create($export)); (Import-Csv plays.csv).Letters }
Assert-Output $odds '42' { @(& ([scriptblock]::Create($odds))).Count }
Assert-Output $play 'Ann bot:expert 250' {
    Invoke-AtConsole $play '', '/quit' | Out-Null
    $saved = (oddsbox history --json | ConvertFrom-Json).matches[0]
    $saved.players + $saved.ante_cents
}
