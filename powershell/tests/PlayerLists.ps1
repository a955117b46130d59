Assert-Output '-Players seats both games' 'bot:casual bot:novice bot:expert' {
    (Start-ShutTheBox -Players bot:casual, bot:novice -Rounds 1 -Seed 1 -PassThru).Scores.Keys
    (Start-Quackey -Players bot:expert -Rounds 1 -Seed 1 -PassThru).Player
}

# Neither can play a 12, so they share the win.
'6 6', '6 6' | oddsbox box '--players=Ann Lee,Bob Ray' --tiles 3 --one-die never --real-dice --rounds 1 | Out-Null
Get-OddsboxMatch -Player 'Ann Lee' | Export-Csv matches.csv
Assert-Output 'names with spaces stay apart in a CSV file' 'Ann Lee, Bob Ray / Ann Lee, Bob Ray' {
    $row = Import-Csv matches.csv
    $row.Players, '/', $row.Winners
}
Assert-Output 'and after Select-Object' '"Ann Lee, Bob Ray"' { (Get-OddsboxMatch -Player 'Ann Lee' | Select-Object Players | ConvertTo-Csv)[1] }
Assert-Output 'a row of that file finds its players' 'Ann Lee/Bob Ray' { (Import-Csv matches.csv | Get-OddsboxPlayer).Name -join '/' }
Assert-Output 'the names are still a list' '2 Bob Ray ?"Ann Lee","Bob Ray"?' {
    $players = (Get-OddsboxMatch -Player 'Ann Lee').Players
    $players.Length, $players[-1], (ConvertTo-Json $players -Compress)
}
