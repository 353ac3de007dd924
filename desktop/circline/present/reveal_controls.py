"""The host's hold on a reveal: back, hold, on and faster."""

from collections.abc import Iterator

from circline.present.parts.controls import Button, Send
from circline.present.viewer import Viewer
from circline.room.protocol.commands import Command, Hurry, MoveOn, ShowBeat
from circline.room.protocol.scene import Revealing, Standings


def reveal_buttons(viewer: Viewer) -> Iterator[Button]:
    """Going back also holds. From the standings it leads to the reveal's end."""
    tr, stage, scoresheet = viewer.tr, viewer.scene.stage, viewer.snapshot.scoresheet
    if scoresheet is None or not isinstance(stage, Revealing | Standings):
        return
    shown = [each for each in scoresheet.finished_rounds if isinstance(stage, Standings) or each.id == stage.round]
    if not shown or (outcome := shown[-1].outcome) is None:
        return
    id_, beats = shown[-1].id, len(scoresheet.match.rules.beats(outcome))
    beat = stage.beat if isinstance(stage, Revealing) else beats

    def button(key: str, label: str, icon: str, command: Command, *, enabled: bool = True) -> Button:
        return Button(key, label, (Send(command),), icon=icon, enabled=enabled, icon_only=True)

    yield button("beat-back", tr("Go back"), "back", ShowBeat(id_, max(beat - 1, 0), held=True), enabled=beat > 0)
    if isinstance(stage, Revealing):
        label, icon = (tr("Carry on"), "play") if stage.held else (tr("Hold this picture"), "pause")
        yield button("hold", label, icon, ShowBeat(id_, beat, held=not stage.held))
        onward = ShowBeat(id_, beat + 1, stage.held) if beat + 1 < beats else MoveOn(viewer.scene.step)
        yield button("beat-on", tr("Go on"), "next", onward)
        yield Button("hurry", tr("Faster"), (Send(Hurry(not stage.hurried)),), icon="faster", checked=stage.hurried)
