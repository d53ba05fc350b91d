doctor_sources = \
	cli/commands/doctor.c
