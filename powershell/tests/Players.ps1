function Get-Completion([string] $Code) { (TabExpansion2 $Code $Code.Length).CompletionMatches.CompletionText }

'6', '' | oddsbox box --tiles 3 --real-dice --rounds 1 | Out-Null

Assert-Output 'a new player takes the unnamed match' 'Ann True 1' {
    Add-OddsboxPlayer Ann -TakeUnnamed -PassThru | ForEach-Object { $_.Name, $_.Playing, $_.Matches }
}
Assert-Output 'a player with no match is listed, and their name stays text' '--Zoë "$x" 0 0' {
    Add-OddsboxPlayer '--Zoë "$x"' -PassThru | ForEach-Object { $_.Name, $_.Matches, $_.Rounds }
}
Assert-Output 'a match with no players seats whoever is playing' 'Bob' {
    Add-OddsboxPlayer Bob
    $null = Invoke-AtConsole 'Start-ShutTheBox -Tiles 3 -RealDice -Rounds 1' '6', ''
    (Get-OddsboxMatch)[0].Players
}
Assert-Output 'nothing changes with -WhatIf' 'Bob 3 2' {
    Add-OddsboxPlayer Cy -WhatIf
    Switch-OddsboxPlayer Ann -WhatIf
    Rename-OddsboxPlayer Bob Rob -WhatIf
    Get-OddsboxMatch | Remove-OddsboxMatch -WhatIf
    (Get-OddsboxPlayer | Where-Object Playing).Name, @(Get-OddsboxPlayer).Count, @(Get-OddsboxMatch).Count
}
Assert-Output 'an unknown name is refused with the nearest' '*nearest is "Ann"*' { Switch-OddsboxPlayer Anne }
Assert-Output 'a name that is taken needs -Merge' '*add -Merge*' { Rename-OddsboxPlayer Bob Ann }
Assert-Output 'people complete' 'Ann Bob' { Get-Completion 'Switch-OddsboxPlayer A'; Get-Completion 'Resume-OddsboxMatch -Player B' }
Assert-Output 'a deleted match completes, and comes back' 'True 1 2' {
    $deleted = Get-OddsboxMatch -Player Ann
    $deleted | Remove-OddsboxMatch
    (Get-Completion 'Restore-OddsboxMatch ') -eq $deleted.Id
    @(Get-OddsboxMatch).Count
    Restore-OddsboxMatch $deleted.Id
    @(Get-OddsboxMatch).Count
}
Assert-Output "another's daily is resumed only as them" '*Ann has no unfinished match*Ann has yet to play*True' {
    '', '/quit' | oddsbox quackey daily --player Bob | Out-Null
    Switch-OddsboxPlayer Ann
    Invoke-AtConsole 'try { Resume-OddsboxMatch } catch { "$_" }' '/quit'
    Invoke-AtConsole 'try { Resume-OddsboxMatch (Get-OddsboxMatch)[0].Id } catch { "$_" }' '/quit'
    Invoke-AtConsole 'Resume-OddsboxMatch -Player Bob; $?' '/quit'
}
