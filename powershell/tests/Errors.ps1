# The program's errors and warnings name its flags. The module's name the parameters.
Set-Content roads.txt 'A B'
Assert-Output 'a switch, and its answer no' '*with -TwoWay or -TwoWay:$false' { Invoke-Invasion roads.txt -MapFormat edges }
Assert-Output 'a parameter that is not named as its flag is' '*: -Seconds has 3 clocks*' {
    Start-Quackey bot:casual, bot:expert -Seconds 1, 2, 3 -PassThru
}
Assert-Output 'a flag that has two spellings' '*lower -Aliens or change -Landing' { Invoke-Invasion -Aliens 1000 -Landing spread }
Assert-Output 'two parameters that clash, with no usage line' "*'-Trials' cannot be used with '-Exact'" { Get-InvasionOdds -Exact -Trials 3 }
Assert-Output 'a word list that needs its language' '* -Language*does not look English*' {
    Set-Content de.txt "Stra$([char] 0xDF)e", 'Haus'
    Get-QuackeySolution haus -WordList de.txt
}
Assert-Output 'a warning' '*raise -MaxTurns' {
    $null = Get-InvasionOdds -MaxTurns 1 -Trials 100 -Seed 1 -WarningVariable warnings -WarningAction SilentlyContinue
    $warnings
}
Assert-Output 'a path and a line of a file stay as they are' '*--map.csv:2*with -Columns A,B*2 | 1,x, --seed*' {
    Set-Content ./--map.csv 'a,b,c', '1,x, --seed'
    Invoke-Invasion ./--map.csv
}
Assert-Output 'a missing program' 'threw OddsboxNotInstalled*' {
    $path, $env:PATH = $env:PATH, ''
    try { 3 | Get-ShutTheBoxAdvice -Open 1, 2 -ErrorAction Continue } finally { $env:PATH = $path }
}
