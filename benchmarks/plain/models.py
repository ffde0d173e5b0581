from django.db import models


class Room(models.Model):
    seq = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return str(self.pk)


class Roll(models.Model):
    room = models.ForeignKey(Room, models.CASCADE)
    seq = models.BigIntegerField()
    by = models.CharField(max_length=150)
    dice = models.JSONField()

    def __str__(self) -> str:
        return str(self.dice)
