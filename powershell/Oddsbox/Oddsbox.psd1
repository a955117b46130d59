@{
    RootModule           = 'Oddsbox.psm1'
    ModuleVersion        = '2.0.0'
    GUID                 = '386d8754-35d9-4880-8002-e8df870649f0'
    Author               = 'The Oddsbox contributors'
    Copyright            = 'Copyright (c) 2026 The Oddsbox contributors. MIT License.'
    Description          = 'Plays Shut the Box, Quackey and Invasion, and gives their odds, logs and players as objects. It needs the oddsbox program.'
    PowerShellVersion    = '7.0'
    CompatiblePSEditions = @('Core')
    FormatsToProcess     = @('Oddsbox.Format.ps1xml')
    FunctionsToExport    = @(
        'Start-ShutTheBox', 'Get-ShutTheBoxAdvice', 'Get-ShutTheBoxLog'
        'Start-Quackey', 'Get-QuackeySolution', 'Get-QuackeyLog'
        'Invoke-Invasion', 'Get-InvasionEvent', 'Get-InvasionOdds', 'Compare-Invasion', 'Measure-InvasionRoad'
        'Get-OddsboxMatch', 'Resume-OddsboxMatch', 'Remove-OddsboxMatch', 'Restore-OddsboxMatch'
        'Get-OddsboxPlayer', 'Switch-OddsboxPlayer', 'Add-OddsboxPlayer', 'Rename-OddsboxPlayer'
    )
    CmdletsToExport      = @()
    VariablesToExport    = @()
    AliasesToExport      = @()
    PrivateData          = @{ PSData = @{ Tags = @('Game', 'Dice', 'Words', 'Simulation', 'Windows', 'Linux', 'MacOS') } }
}
