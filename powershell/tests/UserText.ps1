# Seeds, names and paths are the user's own text, whatever they look like.
$stamp = '2026-01-02T03:04:05Z'

Assert-Output 'a seed like a timestamp' "$stamp $stamp $stamp" {
    $null = Start-ShutTheBox bot:casual -Rounds 1 -Seed $stamp -PassThru
    (Get-OddsboxMatch).Seed, (Invoke-Invasion -Seed $stamp).Seed, (Get-InvasionOdds -Trials 10 -Seed $stamp).Seed
}
Assert-Output 'a city like a timestamp' $stamp {
    Set-Content time.map "$stamp"
    (Invoke-Invasion time.map -Aliens 2 | Get-InvasionEvent).City
}

'6', '' | oddsbox box "--players=[a,[b],b,$stamp,Keys" --tiles 3 --real-dice --rounds 1 | Out-Null
Assert-Output 'a name like a timestamp' $stamp { (Get-OddsboxMatch -Player Keys).Players[3] }
Assert-Output 'a name that is a broken pattern' '`[a 1' { (Get-OddsboxPlayer '[a').Name, @(Get-OddsboxMatch -Player '[a').Count }
Assert-Output 'a name that is also a pattern' '`[b`] b' { (Get-OddsboxPlayer '[b]').Name | Sort-Object Length -Descending }
Assert-Output 'a broken pattern that is nobody' '*Nobody called*' { Get-OddsboxPlayer '[z' }
Assert-Output 'a broken pattern that is no match' '*No saved match has*' { Get-OddsboxMatch '[z' }
Assert-Output 'a broken pattern that has no matches' '' { Get-OddsboxMatch -Player '[z' }
Assert-Output 'a set value in another case' '2' { (Get-ShutTheBoxAdvice 1, 2 -OneDie NEVER -Goal Shut).Dice }
Assert-Output 'an id like a flag' '*no saved match is called "--help"*' { Get-QuackeyLog -Id '--help' }

Assert-Output 'a relative data folder follows Set-Location' '1 0' {
    Enter-EmptyFolder
    $env:ODDSBOX_HOME = 'records'
    $null = Start-ShutTheBox bot:casual -Rounds 1 -PassThru
    @(Get-ChildItem records/matches -Filter *.jsonl).Count
    Set-Location records
    @(Get-OddsboxMatch).Count
}
Assert-Output 'a word list by a relative path, on a drive, and in the environment' 'tea tea tea' {
    Enter-EmptyFolder
    Set-Content -LiteralPath '[my] words.txt' 'tea', 'zoo'
    (Get-QuackeySolution eat -WordList '[my] words.txt').Words
    $null = New-PSDrive Words FileSystem $PWD -Scope Global
    try { (Get-QuackeySolution eat -WordList 'Words:/[my] words.txt').Words } finally { Remove-PSDrive Words }
    $env:ODDSBOX_WORD_LIST = '[my] words.txt'
    try { (Get-QuackeySolution eat).Words } finally { $env:ODDSBOX_WORD_LIST = $null }
}
Assert-Output 'a location that is no folder' '3' {
    Push-Location Env:
    try { (Get-ShutTheBoxAdvice 3 3).Tiles } finally { Pop-Location }
}
Assert-Output 'a match on the built-in list is solved on it' 'True' {
    $play = (Start-Quackey bot:casual -Seed 1 -PassThru)[0]
    $env:ODDSBOX_WORD_LIST = '[my] words.txt'
    try { ($play | Get-QuackeySolution).MaxScore -eq $play.MaxScore } finally { $env:ODDSBOX_WORD_LIST = $null }
}
