"""A person of a `Party` whose laptop keeps real files, through the app's own storage."""

from concurrent.futures import Executor

from circline.storage.cupboard import DiskCupboard
from tests.rigs.party import Person


class AtOnce(Executor):
    """Stands for the disk thread, which virtual time cannot wait for."""

    def submit(self, work, /, *arguments):
        work(*arguments)


class PersonOnDisk(Person):
    def __init__(self, party, visitor, home):
        self.home, self.warnings = home, []
        super().__init__(party, visitor)
        party.people.append(self)

    def launch(self):
        self.cupboard = DiskCupboard(self.home, self.warnings.append, AtOnce())
        super().launch()
