@{
    RootModule           = 'Oddsbox.psm1'
    ModuleVersion        = '1.0.0'
    GUID                 = '386d8754-35d9-4880-8002-e8df870649f0'
    Author               = 'The Oddsbox contributors'
    Copyright            = 'Copyright (c) 2026 The Oddsbox contributors. MIT License.'
    Description          = 'Plays Shut the Box, and gives its odds, saved matches and players as objects. It needs the oddsbox program.'
    PowerShellVersion    = '7.0'
    CompatiblePSEditions = @('Core')
    FunctionsToExport    = @('Start-ShutTheBox', 'Get-ShutTheBoxAdvice', 'Get-OddsboxMatch', 'Get-OddsboxPlayer')
    CmdletsToExport      = @()
    VariablesToExport    = @()
    AliasesToExport      = @()
    PrivateData          = @{ PSData = @{ Tags = @('Game', 'Dice', 'Windows', 'Linux', 'MacOS') } }
}
