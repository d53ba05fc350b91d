#pragma once

void settings_add_options(void);
