$commands = Get-Command -Module Oddsbox
$common = [System.Management.Automation.Cmdlet]::CommonParameters + [System.Management.Automation.Cmdlet]::OptionalCommonParameters

Assert-Output 'the manifest exports the public folder, with approved verbs' '19' {
    $exported = @((Test-ModuleManifest $manifest).ExportedFunctions.Keys)
    $exported.Count
    Compare-Object $exported (Get-ChildItem (Join-Path (Split-Path $manifest) 'Public')).BaseName
    Compare-Object $exported $commands.Name
    $commands.Verb | Where-Object { $_ -notin (Get-Verb).Verb }
}
foreach ($command in $commands) {
    Assert-Output "$command has examples, and help for every parameter" 'True' {
        $help = Get-Help $command.Name
        @($help.examples.example).Count -ge 2
        $explained = ($help.parameters.parameter | Where-Object { $_.description.Text }).name
        $command.Parameters.Keys | Where-Object { $_ -notin $common -and $_ -notin $explained }
    }
    Assert-Output "$command has a table for each type" '' {
        $command.OutputType.Name | Where-Object { $_ -and -not (Get-FormatData $_) }
    }
}
Assert-Output 'a second import' '3' {
    Import-Module $manifest -Force
    (Get-ShutTheBoxAdvice 3 3).Tiles
}

# PowerShell shares parameters only as dynamic ones, which have no help, so each command spells them out.
Assert-Output 'the invasion commands declare the set-up alike' 'True' {
    $setupNames = & (Get-Module Oddsbox) { $SetupParameters }
    $declarations = foreach ($name in 'Invoke-Invasion', 'Get-InvasionOdds', 'Compare-Invasion', 'Measure-InvasionRoad') {
        $parameters = (Get-Command $name).ScriptBlock.Ast.Body.ParamBlock.Parameters
        $parameters.Where({ $_.Name.VariablePath.UserPath -in $setupNames }).Extent.Text -join "`n"
    }
    $declarations[0].Contains('$MaxTurns') -and @($declarations -cne $declarations[0]).Count -eq 0
}
