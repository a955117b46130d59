Assert-Output 'moves, best first' '8 9 True' {
    $moves = Get-ShutTheBoxAdvice -Open (1..9) -Roll 9
    $moves.Count, $moves[0].Tiles[0], ($moves[0].Value -lt $moves[1].Value)
}
Assert-Output 'an exact share' '8 4 0.16820987654*' {
    $best = (Get-ShutTheBoxAdvice 1, 4, 5, 7, 8 12 -ToBeat 3 -Tied 2 -OneDie low-total-forced)[0]
    $best.Tiles + $best.Value
}
Assert-Output 'one die against two' '1 2' { (Get-ShutTheBoxAdvice -Open 1, 2, 4).Dice }
Assert-Output 'house rules' '1' { (Get-ShutTheBoxAdvice -Open 4, 5 -Start (4..9) -OneDie high-shut-forced).Dice }
Assert-Output 'rolls from the pipeline' '2 3' { (2, 3, 4 | Get-ShutTheBoxAdvice -Open 2, 3).Tiles }
Assert-Output 'a validated parameter' 'threw ParameterArgumentValidationError*' { Get-ShutTheBoxAdvice -Open 13 }
Assert-Output "the program's error" 'threw OddsboxInvalidArgument,Get-ShutTheBoxAdvice: *no tile 10*' { Get-ShutTheBoxAdvice -Open 10 }
